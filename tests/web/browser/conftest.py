import os
import shutil
import subprocess
import sys
from io import BytesIO
from operator import attrgetter
from pathlib import Path
from zipfile import ZipFile

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.release.pins import SECOND, THIRD
from tests.tables import COMMAND
from tests.web.browser.tab import Tab
from tests.web.hosts import PHONE, chromium_path, hosting, serving

ROOT = Path(__file__).parents[3]
# Optimising Pyodide's WebAssembly takes about 4 s of another core at each visit, which a short test never wins back.
NO_OPTIMISING_COMPILER = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


def need(present, how):
    """Skip the test if something is missing, or fail under MAURICE_CHECK_ALL, which CI sets."""
    if not present:
        (pytest.fail if os.environ.get("MAURICE_CHECK_ALL") else pytest.skip)(how)


def npm_package(name):
    folder = ROOT / "webapp" / "node_modules" / name
    need(
        shutil.which("node") and folder.is_dir(),
        "they need the npm packages. Install Node, and run: npm ci --prefix webapp",
    )
    return folder


@pytest.fixture(scope="package")
def browser():
    need(chromium_path(), "they need Chromium. Install it (apt install chromium), or set MAURICE_CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=[NO_OPTIMISING_COMPILER])


@pytest.fixture(scope="session")
def axe():
    return (npm_package("axe-core") / "axe.min.js").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """Build the site, once for all the workers."""
    npm_package("pyodide")
    shared = tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            subprocess.run([*COMMAND, "site", "--out", shared / "site"], check=True)
    return shared / "site"


@pytest.fixture(params=[SECOND, THIRD], ids=attrgetter("name"))
def released_site_folder(request, tmp_path):
    """Build the site of an earlier release, from its own source."""
    modules, source = npm_package("pyodide").parent, tmp_path / "released"
    archive = shutil.which("git") and subprocess.run(
        ["git", "archive", "--format=zip", request.param.name], cwd=ROOT, capture_output=True
    )
    if not archive or archive.returncode:
        pytest.skip("it needs the release's commit. Clone the whole history: git fetch --unshallow")
    ZipFile(BytesIO(archive.stdout)).extractall(source)
    shutil.copytree(
        modules,
        source / ("node_modules" if request.param is SECOND else "webapp/node_modules"),
        symlinks=True,
        ignore=shutil.ignore_patterns("@biomejs", "typescript*", "@typescript"),
    )
    command = [sys.executable, "-m", "referee", "site", "--out", tmp_path / "old-site"]
    subprocess.run(command, cwd=source, env=os.environ | {"PYTHONPATH": str(source)}, check=True)
    return tmp_path / "old-site"


@pytest.fixture
def site(browser, site_folder):
    with hosting(site_folder) as host:
        yield host


@pytest.fixture
def server(browser):
    with serving() as server:
        yield server


@pytest.fixture(params=["server", "site"])
def way_in(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(browser):
    """Return a function that opens a tab in a new profile.

    A script's error, a breach of the policy or a foreign request fails the test.
    """
    tabs = []

    def open_tab(host, query="", device=PHONE, before="", **settings):
        context = browser.new_context(**{"reduced_motion": "reduce", "locale": "en", **device, **settings})
        context.add_init_script(before)
        tabs.append(Tab(context, host.address))
        return tabs[-1].go(f"{query}{'&' if query else '?'}{host.key}" if host.key else query)

    yield open_tab
    for tab in tabs:
        tab.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []
