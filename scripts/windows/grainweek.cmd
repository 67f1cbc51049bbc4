@echo off
rem Only ASCII here: cmd reads this file in the machine's code page.
setlocal
for /f "delims=" %%v in ('ver') do set "WINDOWS=%%v"
if not "%WINDOWS: 6.=%"=="%WINDOWS%" goto too_old
if not "%WINDOWS: 5.=%"=="%WINDOWS%" goto too_old
if /i "%PROCESSOR_ARCHITECTURE%%PROCESSOR_ARCHITEW6432%"=="x86" goto too_old
if not exist "%~dp0python\python.exe" goto not_unzipped

"%~dp0python\python.exe" -X utf8 -m grainweek.cli.bundle %*
set STATUS=%ERRORLEVEL%
goto end

:too_old
echo grainweek needs 64-bit Windows 10 or later.
type "%~dp0python\too-old.zh.txt"
set STATUS=2
goto end

:not_unzipped
echo Unzip the whole file first: right-click it, and choose Extract All.
set STATUS=2

:end
rem After a double click the window would close before the message is read.
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%
