@echo off
rem Runs `maurice ARGS...` from this checkout, setting up what it needs first.
setlocal
set "MAURICE_PYTHON=py -3"
rem Python's install manager downloads Python at its first call, so the output of py is only hidden if there is no py.
set "MAURICE_HIDDEN=>nul 2>nul"
for %%P in (py.exe) do if not "%%~$PATH:P"=="" set "MAURICE_HIDDEN="
%MAURICE_PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" %MAURICE_HIDDEN%
if %ERRORLEVEL% equ 0 goto found
set "MAURICE_PYTHON=python"
%MAURICE_PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %ERRORLEVEL% equ 0 goto found
echo Maurice needs Python 3.11 or later. Install it from python.org, then try again. 1>&2
echo Maurice a besoin de Python 3.11 ou plus. Installez-le depuis python.org, puis recommencez. 1>&2
exit /b 1
:found
%MAURICE_PYTHON% "%~dp0launcher\launch.py" run %*
exit /b %ERRORLEVEL%
