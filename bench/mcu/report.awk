# Reads targets.txt, then lines of CPU FIGURE VALUE. Prints each figure beside its target, and exits
# with 1 if one is over its target or was not measured.
function cell(cpu, figure,    key, verdict) {
    key = cpu " " figure
    if (!(key in target)) return sprintf(" %10s %-15s", key in value ? value[key] : "-", "")
    verdict = key in value && value[key] + 0 <= target[key] + 0 ? "" : "MISS"
    if (verdict) missed++
    return sprintf(" %10s %8s %-6s", key in value ? value[key] : "-", target[key], verdict)
}

/^#/ { next }

FNR == NR {
    if ($2 != "-") target["m4 " $1] = $2
    if ($3 != "-") target["rv32 " $1] = $3
    wanted[$1]
    next
}

{
    value[$1 " " $2] = $3
    if (!seen[$2]++) order[++count] = $2
}

END {
    for (figure in wanted) if (!seen[figure]) order[++count] = figure
    print "Instructions (not cycles) a pixel on RGB565 and, with /be, on RGB565BE;"
    print "then instructions a frame and bytes, for 120 moving sprites in strips.\n"
    printf "%-16s %10s %8s %6s %10s %8s\n", "figure", "Cortex-M4F", "target", "", "RV32IMC", "target"
    for (i = 1; i <= count; i++) printf "%-16s%s%s\n", order[i], cell("m4", order[i]), cell("rv32", order[i])
    print missed ? "\nTargets missed: " missed : "\nEvery target is met."
    exit missed > 0
}
