#!/bin/sh
# Compiles its arguments with the .NET SDK's own compiler, which takes a second where a project takes several.
set -eu
home=$(dirname "$(dotnet --list-sdks | sed -n '$s/.*\[\(.*\)\]/\1/p')")
newest() { printf '%s\n' "$@" | sort -V | tail -n 1; }
runtime=$(newest "$home"/shared/Microsoft.NETCore.App/*)
for name in Private.CoreLib Runtime Console Collections Linq Runtime.Serialization.Formatters; do
    set -- "$@" "-reference:$runtime/System.$name.dll"
done
printf '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "%s"}}}\n' \
    "$(basename "$runtime")" >program.runtimeconfig.json
exec dotnet "$(newest "$home"/sdk/*/Roslyn/bincore/csc.dll)" -nologo -noconfig -debug:embedded -unsafe -warn:0 \
    -out:program.dll "$@"
