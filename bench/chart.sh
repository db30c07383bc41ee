#!/bin/sh
# Usage: build/weft-bench --json | bench/chart.sh >docs/images/speed.svg
# Draws how many times faster than the best packaged peer Weft is on each row.
set -eu

awk '
function text_of(field) {
    match($0, "\"" field "\": *\"[^\"]*")
    text = substr($0, RSTART, RLENGTH)
    sub(/.*"/, "", text)
    return text
}

{
    row = text_of("row")
    if (!(row in place)) names[place[row] = rows++] = row
    numbers = $0
    gsub(/"[^"]*"/, "", numbers)
    count = split(numbers, us, /[^0-9.]+/) # Weft comes first, after an empty field
    best = 0
    for (i = 3; i <= count; i++) if (us[i] > 0 && (!best || us[i] < best)) best = us[i]
    ratio[row, text_of("target")] = best / us[2]
    if (best / us[2] > most) most = best / us[2]
}

function bar(row, target, y, color,    width) {
    if (!((row, target) in ratio)) return
    width = ratio[row, target] * unit
    printf "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"11\" rx=\"2\" fill=\"%s\"/>", left, y, width, color
    printf "<text x=\"%.1f\" y=\"%d\" font-size=\"11\">%.1f</text>\n", left + width + 5, y + 10, ratio[row, target]
}

END {
    left = 130; top = 62; pitch = 31; unit = 560 / most; bottom = top + rows * pitch
    small = "#f0883e"; large = "#4d9de0"
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"740\" height=\"%d\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#24292f\">\n", bottom + 30
    print "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
    print "<text x=\"16\" y=\"24\" font-size=\"15\" font-weight=\"bold\">Times as fast as the best packaged renderer, on one thread</text>"
    printf "<text x=\"16\" y=\"44\" fill=\"%s\">320x240 RGB565</text><text x=\"150\" y=\"44\" fill=\"%s\">1280x720 32-bit</text>\n", small, large
    for (i = 0; i < rows; i++) {
        printf "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>\n", left - 8, top + i * pitch + 16, names[i]
        bar(names[i], "small", top + i * pitch, small)
        bar(names[i], "large", top + i * pitch + 12, large)
    }
    printf "<path d=\"M%.1f %dV%d\" stroke=\"#24292f\" stroke-dasharray=\"3\"/>", left + unit, top - 6, bottom
    printf "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">the peer</text>\n</svg>\n", left + unit, bottom + 16
}'
