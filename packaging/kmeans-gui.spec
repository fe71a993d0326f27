# One PyInstaller spec for Linux, Windows and macOS. build.py runs it.
import re
import runpy
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_submodules

from kmeans_gui import __version__
from kmeans_gui.files.read.formats import SUFFIXES

HERE = Path(SPECPATH)
ROOT = HERE.parent
ICON = None if sys.platform == "linux" else str(ROOT / "resources" / "icon.png")

UNUSED_MODULES = """
    IPython _polars_runtime_32 cffi duckdb faiss h5py hypothesis matplotlib mypy openpyxl pandas pyarrow pygments pytest rich
    setuptools sklearn tkinter yaml ssl _ssl _hashlib readline
    scipy.linalg scipy.special scipy.stats scipy.optimize scipy.integrate scipy.interpolate
    scipy.spatial scipy.fft scipy.signal scipy.ndimage scipy.sparse.linalg scipy.sparse.csgraph
    PIL._avif PIL._webp PIL._imagingft PIL._imagingcms PIL._imagingtk PIL.ImageQt PIL.ImageTk
    numba.np.ufunc.omppool numba.np.ufunc.tbbpool
    pyqtgraph.opengl pyqtgraph.examples PySide6.QtNetwork PySide6.QtQml PySide6.QtUiTools PySide6.QtDBus
""".split()
UNUSED_FILES = re.compile(
    r"plugins/(egldevice|generic|network|tls|xcbgl|wayland-graphics)"
    r"|q(gtk3|eglfs|linuxfb|minimal|vkkhr|vnc|gif|icns|jpeg|pdf|tga|tiff|wbmp|webp|tvirtualkeyboard)"
    r"|Qt6?(Network|Qml|Quick|Pdf|EglF|VirtualKeyboard)|opengl32sw"
    r"|PySide6.*/translations/(?!qtbase_zh_CN)|^scipy\.libs|pyqtgraph/colors/maps|__pycache__"
)

found = Analysis(
    [str(ROOT / "kmeans_gui" / "__main__.py")],
    pathex=[str(ROOT), str(ROOT / "build" / "runtime")],
    datas=[
        (str(ROOT / "resources"), "kmeans_gui/resources"),
        (str(ROOT / "docs" / "guide"), "kmeans_gui/guide"),
        (str(ROOT / "build" / "kernels"), "kmeans_gui/core/kernels/compiled"),
    ],
    # These are loaded by name.
    hiddenimports=[
        "tzdata",
        *collect_submodules("sqlglot", lambda name: ".executor" not in name),
    ],
    excludes=UNUSED_MODULES,
    # The kernel cache is keyed by the kernels' source.
    module_collection_mode={"kmeans_gui.core.kernels": "py"},
)
binaries, datas = (
    [entry for entry in entries if not UNUSED_FILES.search(Path(entry[0]).as_posix())]
    for entries in (found.binaries, found.datas)
)
if sys.platform == "linux":  # without the system libraries that only the files above needed, such as GTK
    ours = [entry for entry in binaries if not entry[1].startswith(("/lib", "/usr/lib/x86", "/usr/lib/aarch"))]
    needed = {name for _, path, _ in ours for name, _ in get_imports(path)}
    binaries = [entry for entry in binaries if entry in ours or entry[0] in needed]

licenses = ROOT / "build" / "5-bundled.txt"
sys.path.append(str(ROOT / "build" / "runtime"))
gather = runpy.run_path(str(HERE / "notices.py"))["notices"]
text = gather([name for name, *_ in found.pure], [path for _, path, _ in binaries])
licenses.write_text(text, encoding="utf-8")
datas.append((f"kmeans_gui/resources/licenses/{licenses.name}", str(licenses), "DATA"))

code = PYZ(found.pure)


def executable(name, console):
    options = [("X utf8", None, "OPTION")]
    return EXE(code, found.scripts, options, exclude_binaries=True, name=name, console=console, icon=ICON, upx=False)


# A windowed program on Windows has no standard output, so the command line gets its own.
programs = [executable("kmeans-gui", console=False)]
if sys.platform == "win32":
    programs.append(executable("kmeans-gui-cli", console=True))
folder = COLLECT(*programs, binaries, datas, name="kmeans-gui", upx=False)

if sys.platform == "darwin":
    project = "org.kmeans-gui.project"
    BUNDLE(
        folder,
        name="K-means.app",
        icon=ICON,
        bundle_identifier="org.kmeans-gui.app",
        version=__version__,
        info_plist={
            "LSMinimumSystemVersion": "14.4",
            "CFBundleLocalizations": ["en", "zh_CN"],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "K-means project",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [project],
                },
                {
                    "CFBundleTypeName": "Table",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "CFBundleTypeExtensions": SUFFIXES.split(),
                },
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": project,
                    "UTTypeDescription": "K-means project",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["kmeans"]},
                }
            ],
        },
    )
