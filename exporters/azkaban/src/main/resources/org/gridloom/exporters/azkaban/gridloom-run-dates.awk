# Shifts and formats the business date, and hands the results to the jobs that depend on this one.
# Arguments: yyyy-MM-dd HH:mm, then for each result its name, its shifts (like -1d,2h) and its format.
# It does its own arithmetic because "date" differs between systems, and takes 31 March less a month to be in March.

function monthLength() {
    if (month == 2) return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31
}

function remainder(value, divisor) {
    return (value % divisor + divisor) % divisor
}

function moveMonth(count,    months) {
    months = year * 12 + month - 1 + count
    month = remainder(months, 12) + 1
    year = (months - month + 1) / 12
}

function addDays(count) {
    day += count
    while (day > monthLength()) { day -= monthLength(); moveMonth(1) }
    while (day < 1) { moveMonth(-1); day += monthLength() }
}

function addMinutes(count,    total) {
    total = hour * 60 + minute + count
    minute = remainder(total, 60)
    hour = int(remainder(total, 1440) / 60)
    addDays((total - remainder(total, 1440)) / 1440)
}

function addMonths(count) {
    moveMonth(count)
    if (day > monthLength()) day = monthLength()
}

function applyShift(shift) {
    if (shift ~ /min$/) addMinutes(shift + 0)
    else if (shift ~ /h$/) addMinutes(shift * 60)
    else if (shift ~ /d$/) addDays(shift + 0)
    else addMonths(shift + 0)
}

function formatted(text) {
    gsub(/yyyy/, sprintf("%04d", year), text)
    gsub(/yy/, sprintf("%02d", year % 100), text)
    gsub(/MM/, sprintf("%02d", month), text)
    gsub(/M/, month, text)
    gsub(/dd/, sprintf("%02d", day), text)
    gsub(/d/, day, text)
    gsub(/HH/, sprintf("%02d", hour), text)
    gsub(/H/, hour, text)
    gsub(/mm/, sprintf("%02d", minute), text)
    gsub(/ss/, sprintf("%02d", second), text)
    return text
}

function readBusinessDate(text,    part) {
    split(text, part, /[- :]/)
    year = part[1] + 0; month = part[2] + 0; day = part[3] + 0
    hour = part[4] + 0; minute = part[5] + 0; second = part[6] + 0
    if (text !~ /^[0-9]+-[0-9]+-[0-9]+ [0-9]+:[0-9]+(:[0-9]+)?$/ || month < 1 || month > 12 ||
        day < 1 || day > monthLength() || hour > 23 || minute > 59 || second > 59) {
        print "run.date and run.time must be like 2024-03-01 and 00:30, but are " text
        exit 1
    }
}

BEGIN {
    for (argument = 3; argument < ARGC; argument += 3) {
        readBusinessDate(ARGV[1] " " ARGV[2])
        shiftCount = split(ARGV[argument + 1], shifts, ",")
        for (position = 1; position <= shiftCount; position++) applyShift(shifts[position])
        members = members (members == "" ? "" : ", ") "\"" ARGV[argument] "\": \"" formatted(ARGV[argument + 2]) "\""
    }
    print "{" members "}"
    print "{" members "}" > (ENVIRON["JOB_OUTPUT_PROP_FILE"])
}
