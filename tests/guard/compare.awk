# Compares a release's answers, the input, with those in FILES.today, and shows the first few that
# differ with the command that makes each. Input that was wrong in itself may have gained a meaning.

function code_of(wanted,    cases, line, number) {
    cases = files ".cases"
    for (number = 0; number < wanted; number++)
        getline line <cases
    close(cases)
    sub(/^[0-9]+ [0-9]+ ?/, "", line)
    return line
}

function result_in(answer) {
    sub(/^[0-9]+ [0-9]+ /, "", answer)
    return answer
}

{
    if ((getline today <(files ".today")) <= 0)
        today = "no answer"
    refused += $3 == "refused"
    in_depth += /mesh=/
}

$0 != today && $4 != "BAD_INPUT" && ++differences <= 3 {
    shown = shown "\n    migung generate --code '" code_of($1) "' --seed " $2
    shown = shown "\n      was " result_in($0) "\n      is  " result_in(today)
}

END {
    printf "  %-10s %d seeds, %d refused, %d in depth: %d differ%s\n",
        group, NR, refused, in_depth, differences, shown
    exit differences > 0 || NR == 0
}
