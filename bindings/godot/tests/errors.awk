# Reads what Godot printed, and fails on an error that its test did not expect, or on an expected
# error that never came.
function settle(    i, j, matched) {
    for (j = 1; j <= expected_count; j++) {
        matched = 0
        for (i = 1; i <= error_count; i++)
            if (index(errors[i], expected[j])) {
                matched = 1
                excused[i] = 1
            }
        if (!matched) {
            print "This error never came: " expected[j]
            failed = 1
        }
    }
    for (i = 1; i <= error_count; i++)
        if (!(i in excused)) {
            print "Not expected: " errors[i]
            failed = 1
        }
    error_count = expected_count = 0
    split("", excused)
}

/^EXPECT / { expected[++expected_count] = substr($0, 8) }
/^(USER )?(SCRIPT )?ERROR: |instances leaked/ { errors[++error_count] = $0 }
/^(BEGIN|END) / { settle() }
END {
    settle()
    exit failed
}
