@echo off
rem graze_dotnet.sh, for Windows. dotnet lists what it has from oldest to newest, each as VERSION [FOLDER].
chcp 65001 >nul
dotnet --list-sdks >sdks.txt
dotnet --list-runtimes >runtimes.txt
for /f "tokens=1" %%a in (sdks.txt) do set "sdk=%%a"
for /f "tokens=2 delims=[]" %%a in (sdks.txt) do set "sdks=%%a"
for /f "tokens=1,2" %%a in (runtimes.txt) do if "%%a"=="Microsoft.NETCore.App" set "version=%%b"
if not defined sdk echo error: dotnet has a runtime, but no SDK
if not defined sdk exit /b 1
set "from=-reference:%sdks%\..\shared\Microsoft.NETCore.App\%version%\System"
echo {"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "%version%"}}}>program.runtimeconfig.json
dotnet "%sdks%\%sdk%\Roslyn\bincore\csc.dll" -nologo -noconfig -debug:embedded -unsafe -warn:0 -preferreduilang:en-US -out:program.dll "%from%.Private.CoreLib.dll" "%from%.Runtime.dll" "%from%.Console.dll" "%from%.Collections.dll" "%from%.Linq.dll" "%from%.Runtime.Serialization.Formatters.dll" %*
exit /b %errorlevel%
