@echo off
rem Double-click this on Windows. It must keep its Windows line endings.
setlocal
title Casino
pushd "%~dp0"
if not exist scripts\install.py goto still_zipped

if not exist .venv\Scripts\python.exe goto install
.venv\Scripts\python.exe scripts\install.py --is-done 2>nul
if %errorlevel% equ 0 goto start

:install
set "CASINO_PYTHON=py -3"
call %CASINO_PYTHON% scripts\install.py --suits 2>nul
if %errorlevel% equ 0 goto found
set "CASINO_PYTHON=python"
call %CASINO_PYTHON% scripts\install.py --suits 2>nul
if %errorlevel% equ 0 goto found
echo Casino needs a 64-bit Python, 3.11 or newer, which is free.
echo Get it from https://www.python.org/downloads/ and then start Casino again.
goto failed

:found
call %CASINO_PYTHON% scripts\install.py
if %errorlevel% neq 0 goto failed

:start
.venv\Scripts\python.exe app.py %*
if %errorlevel% neq 0 goto failed
exit /b 0

:still_zipped
echo Unpack the download first: right-click it and choose "Extract All".
echo Then start Casino from the new folder.

:failed
echo.
pause
exit /b 1
