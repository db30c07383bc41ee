# Each line is: instructions of set-up, instructions of the frame, row, format, renderer.
{
    job = sprintf("%-10s %-8s", $3, $4)
    if ($5 == "neon") jobs[++job_count] = job
    if (!((job, $5) in least) || $2 < least[job, $5]) least[job, $5] = $2
}

function against(job, who) {
    if (!((job, who) in least)) return sprintf("%10s", "-")
    return sprintf("%10d %6.2fx", least[job, who], least[job, who] / least[job, "neon"])
}

END {
    printf "%-10s %-8s %10s %10s %7s %10s\n", "row", "format", "neon", "portable", "", "pixman"
    for (i = 1; i <= job_count; i++)
        printf "%s %10d %s %s\n", jobs[i], least[jobs[i], "neon"], against(jobs[i], "portable"),
               against(jobs[i], "pixman")
}
