@echo off
rem Runs `maurice ARGS...` from this checkout, setting up what it needs first.
setlocal
set "PY=py -3"
%PY% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul || set "PY=python"
%PY% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul || (
    echo Maurice needs Python 3.11 or later. Install it from python.org, then try again. 1>&2
    exit /b 1
)
%PY% "%~dp0tools\launch.py" run %*
exit /b %ERRORLEVEL%
