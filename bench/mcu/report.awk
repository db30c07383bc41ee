# Reads targets.txt, then recorded.txt and this run's figures, both as lines of CPU FIGURE VALUE. Prints
# each figure beside its target. Exits with 1 if one is missing, has grown by over 3% since it was
# recorded, or is over a target that is not marked as unmet.
function verdict_on(key, figure) {
    if (key in recorded && !(key in value)) return "GONE"
    if (key in recorded && value[key] > recorded[key] * 1.03) return "GREW"
    if (!(key in target) || (key in value && value[key] + 0 <= target[key] + 0)) return ""
    return figure in unmet && key in value ? "unmet" : "MISS"
}

function cell(cpu, figure,    key, verdict) {
    key = cpu " " figure
    verdict = verdict_on(key, figure)
    if (verdict == "unmet") known++
    else if (verdict) failed++
    return sprintf(" %10s %8s %-6s", key in value ? value[key] : "-", key in target ? target[key] : "", verdict)
}

/^#/ { next }

FILENAME ~ /targets.txt$/ && $1 == "*/be" {
    swapped_ratio["m4"] = $2
    swapped_ratio["rv32"] = $3
    next
}

FILENAME ~ /targets.txt$/ {
    if ($2 != "-") target["m4 " $1] = $2
    if ($3 != "-") target["rv32 " $1] = $3
    if ($4 == "unmet") unmet[$1]
    wanted[$1]
    next
}

FILENAME ~ /recorded.txt$/ {
    recorded[$1 " " $2] = $3
    wanted[$2]
    next
}

{
    value[$1 " " $2] = $3
    plain = $2
    if (sub(/\/be$/, "", plain)) target[$1 " " $2] = sprintf("%.3f", value[$1 " " plain] * swapped_ratio[$1])
    if (!seen[$2]++) order[++count] = $2
}

END {
    for (figure in wanted) if (!seen[figure]) order[++count] = figure
    print "Instructions (not cycles) a pixel on RGB565 and, with /be, on RGB565BE; then instructions a"
    print "frame, and bytes. /fast is with one fast format, /small the same at -Os, and /debug at -Og."
    print "docs/performance.md says what each figure is.\n"
    printf "%-22s %10s %8s %6s %10s %8s\n", "figure", "Cortex-M4F", "target", "", "RV32IMC", "target"
    for (i = 1; i <= count; i++) printf "%-22s%s%s\n", order[i], cell("m4", order[i]), cell("rv32", order[i])
    printf "\nKnown to be over target: %d. Newly over target, grown or missing: %d.\n", known, failed
    if (failed) print "If a change is meant, bench/mcu/run.sh --record takes these figures as the new ones."
    exit failed > 0
}
