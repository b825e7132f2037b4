@echo off
rem Starts the jar. JAVA_HOME and JAVA_OPTS are honoured.
setlocal
set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME if not exist "%JAVA%" goto nojava
if not defined JAVA_HOME for %%J in (java.exe) do if "%%~$PATH:J"=="" goto nojava
"%JAVA%" -Dsun.misc.unsafe.memory.access=allow -Dbattleship.command=battleship %JAVA_OPTS% -jar "%~dp0..\lib\battleship.jar" %*
exit /b %ERRORLEVEL%

:nojava
echo battleship: needs JDK 17 or later, on the PATH or in JAVA_HOME 1>&2
exit /b 2
