@echo off
rem A double click opens Maurice's page. His window stays open for as long as he runs.
title Maurice
pushd "%~dp0"
if exist run.cmd goto found
echo Extract the whole ZIP file first, then open this file again.
echo Extrayez d'abord tout le fichier ZIP, puis ouvrez de nouveau ce fichier.
goto failed
:found
call .\run.cmd web %*
if %ERRORLEVEL% equ 130 exit /b 130
:failed
rem The window would close before its error could be read.
pause
exit /b 1
