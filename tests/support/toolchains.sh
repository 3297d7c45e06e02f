# shellcheck shell=bash
# The eleven toolchains, used plainly and without Graze. Sourced by the tests and the benchmark.

# programs_of LANGUAGE: what must be on PATH.
programs_of() {
    case $1 in
    c) echo gcc ;;
    cpp) echo g++ ;;
    csharp) echo mcs mono ;;
    java) echo javac java ;;
    javascript) echo node ;;
    typescript) echo node tsc ;;
    python) echo python3 ;;
    lua) echo lua5.4 ;;
    gdscript) echo godot3-server ;;
    rust) echo rustc ;;
    go) echo go ;;
    esac
}

has_language() {
    local program
    for program in $(programs_of "$1"); do command -v "$program" >/dev/null || return 1; done
}

# run_plainly LANGUAGE SOURCE [TEST]: builds SOURCE with the test text TEST in the current folder, and runs the test.
run_plainly() {
    local language=$1 source=$2 test=${3:-/dev/null} call
    call=$(grep -oiE 'test_[a-z_]+_(hits|misses|ends_rightly)' "$test" | head -n 1 || true)
    call=${call:+$call()}
    case $language in
    c) cat "$source" "$test" - <<<"int main(void) { $call; }" >plain.c && gcc plain.c -o plain -lm && ./plain ;;
    cpp) cat "$source" "$test" - <<<"int main() { $call; }" >plain.cpp && g++ plain.cpp -o plain && ./plain ;;
    csharp)
        sed '$d' "$source" | cat - "$test" <(echo "static void Main() { $call; } }") >plain.cs
        mcs -warn:0 plain.cs && mono plain.exe
        ;;
    java)
        sed '$d' "$source" | cat - "$test" <(echo "public static void main(String[] a) throws Exception { $call; } }") >Box.java
        javac Box.java && java -cp . "$(grep -m 1 -oP 'class \K\w+' Box.java)"
        ;;
    javascript) cat "$source" "$test" - <<<"$call" >plain.js && node plain.js ;;
    typescript) cat "$source" "$test" - <<<"$call" >plain.ts && tsc --lib es5 --typeRoots . plain.ts && node plain.js ;;
    python) cat "$source" "$test" - <<<"$call" >plain.py && python3 plain.py ;;
    lua) sed '/^return /d' "$source" | cat - "$test" <(echo "$call") >plain.lua && lua5.4 plain.lua ;;
    gdscript)
        cat "$source" "$test" >code.gd
        printf 'extends SceneTree\nfunc _init():\n\tvar code = load("code.gd").new()\n\t%s\n\tprint("ran")\n\tquit()\n' \
            "${call:+code.$call}" >plain.gd
        godot3-server --script plain.gd >godot.log 2>&1
        grep -q ran godot.log && ! grep 'SCRIPT ERROR' godot.log
        ;;
    rust) cat "$source" "$test" >plain.rs && rustc -A warnings --test plain.rs && ./plain ;;
    go)
        cp "$source" plain.go
        printf '%s\nimport "testing"\nvar _ *testing.T\n' "$(grep '^package ' "$source")" | cat - "$test" >plain_test.go
        GO111MODULE=off go test -vet=off -count=1 plain.go plain_test.go
        ;;
    esac
}
