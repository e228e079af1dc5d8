"""Builds the wheel, as pip's backend (PEP 517) or as `python3 backend.py FOLDER`.

The wheel has no extension module, only a library for ctypes, so one serves every Python.
"""

from __future__ import annotations

import base64
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = ROOT / "build"
LIBRARY = "libghostwalk-python.so"

# Every Linux desktop and server has these, and manylinux lets a wheel count on them.
SYSTEM_LIBRARIES = re.compile(r"lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so")

# These are Debian's names for the libraries that are compiled in from their headers.
HEADER_PACKAGES = [
    "libcli11-dev",
    "libstb-dev",
    "libtomlplusplus-dev",
    "libutfcpp-dev",
    "nlohmann-json3-dev",
]

# The source distribution has what the library's build reads.
SOURCES = ["CMakeLists.txt", "LICENSE", "cmake", "frontends", "include", "ports/c64", "src"]

METADATA = """\
Metadata-Version: 2.1
Name: ghostwalk
Version: {version}
Summary: Enemy AI for maze games, with proofs
License: MIT
Classifier: Typing :: Typed
Requires-Python: >=3.9
Requires-Dist: numpy>=1.21
Provides-Extra: gymnasium
Requires-Dist: gymnasium>=1.1; extra == "gymnasium"
Description-Content-Type: text/markdown

{readme}"""


def output_of(*command: object) -> str:
    return subprocess.run(
        list(map(str, command)), stdout=subprocess.PIPE, check=True
    ).stdout.decode()


def search(pattern: str, file: Path) -> str:
    return str(re.findall(pattern, file.read_text(encoding="utf-8"))[0])


def version() -> str:
    return search(r"project\(ghostwalk VERSION (\S+)", ROOT / "CMakeLists.txt")


def metadata() -> bytes:
    readme = (HERE / "README.md").read_text(encoding="utf-8")
    return METADATA.format(version=version(), readme=readme).encode()


def compile_library() -> Path:
    """Builds in `build`, and so uses whatever `make` has compiled there."""
    if platform.system() != "Linux":
        sys.exit("Ghostwalk's Python package builds only on Linux. On Windows, use WSL.")
    advice = "On Debian or Ubuntu, `scripts/setup build python` installs what the build needs."
    missing = [tool for tool in ("cmake", "ninja", "patchelf") if not shutil.which(tool)]
    if missing:
        sys.exit(f"The build needs {' and '.join(missing)}. {advice}")
    configure = ["cmake", "-S", str(ROOT), "-B", str(BUILD), "-G", "Ninja", "--log-level=WARNING"]
    if subprocess.run(configure).returncode != 0:
        sys.exit(advice)
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(len(os.sched_getaffinity(0)))
    target = ["--target", "ghostwalk_python", "--parallel", jobs]
    subprocess.run(["cmake", "--build", str(BUILD), *target], check=True)
    return BUILD / LIBRARY


def dependencies_of(library: Path) -> dict[str, Path]:
    """Returns the libraries that it loads and that a machine may lack, by their sonames."""
    found = re.findall(r"^\s*(\S+) => (/.*) \(0x", output_of("ldd", library), re.MULTILINE)
    return {name: Path(path) for name, path in found if not SYSTEM_LIBRARIES.match(name)}


def bundle(library: Path, dependencies: dict[str, Path]) -> dict[str, bytes]:
    """Returns copies that find each other in one folder.

    They get new names, or the loader would settle for any libpng or libtbb that another package had
    brought into the process.
    """
    new_names = {name: f"ghostwalk-{name}" for name in dependencies}
    renames = [word for pair in new_names.items() for word in ("--replace-needed", *pair)]
    originals = {LIBRARY: library, **{new_names[name]: dependencies[name] for name in new_names}}
    copies = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, original in originals.items():
            copy = Path(shutil.copyfile(original, Path(folder, name)))
            output_of("strip", "--strip-unneeded", copy)
            for change in (renames, ["--set-soname", name], ["--set-rpath", "$ORIGIN"]):
                output_of("patchelf", *change, copy)
            copies[name] = copy.read_bytes()
    return copies


def licences_of(parts: list[Path]) -> dict[str, bytes]:
    """Returns the notices of the Debian packages that the wheel has parts of."""
    texts = {"ghostwalk": (ROOT / "LICENSE").read_bytes()}
    packages = set(HEADER_PACKAGES)
    try:
        for part in parts:
            owner = output_of("dpkg-query", "--search", f"*/{part.resolve().name}")
            packages.add(owner.split(":")[0])
        for package in packages:
            texts[package] = Path("/usr/share/doc", package, "copyright").read_bytes()
            for name in re.findall(r"common-licenses/([\w.-]*\w)", texts[package].decode()):
                texts[name] = Path("/usr/share/common-licenses", name).read_bytes()
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"The wheel lacks some licences, so do not pass it on: {error}", file=sys.stderr)
    return texts


def write_wheel(path: Path, files: dict[str, bytes], record: str) -> None:
    lines = [f"{record},,\n"]
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        lines.append(f"{name},sha256={digest},{len(content)}\n")
    with zipfile.ZipFile(path, "w") as wheel:
        for name, content in {**files, record: "".join(lines).encode()}.items():
            entry = zipfile.ZipInfo(name)  # Its date is fixed, so equal files make equal wheels.
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    library = compile_library()
    dependencies = dependencies_of(library)
    font = Path(search(r"GHOSTWALK_FONT:\w+=(.*)", BUILD / "CMakeCache.txt"))
    libc, release = platform.libc_ver()
    system = f"manylinux_{release.replace('.', '_')}" if libc == "glibc" else "linux"
    tag = f"py3-none-{system}_{platform.machine()}"
    info = f"ghostwalk-{version()}.dist-info"

    sources = sorted(path for path in (HERE / "ghostwalk").iterdir() if path.is_file())
    files = {f"ghostwalk/{path.name}": path.read_bytes() for path in sources}
    for name, content in {**bundle(library, dependencies), "font.ttf": font.read_bytes()}.items():
        files[f"ghostwalk/lib/{name}"] = content
    for name, content in sorted(licences_of([font, *dependencies.values()]).items()):
        files[f"{info}/licenses/{name}"] = content
    files[f"{info}/METADATA"] = metadata()
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: ghostwalk\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    )
    name = f"ghostwalk-{version()}-{tag}.whl"
    Path(wheel_directory).mkdir(parents=True, exist_ok=True)
    write_wheel(Path(wheel_directory, name), files, f"{info}/RECORD")
    return name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    stem = f"ghostwalk-{version()}"
    with tarfile.open(Path(sdist_directory, f"{stem}.tar.gz"), "w:gz") as archive:
        for source in ["pyproject.toml", *SOURCES]:
            archive.add(ROOT / source, f"{stem}/{source}")
        with tempfile.NamedTemporaryFile(buffering=0) as file:
            file.write(metadata())
            archive.add(file.name, f"{stem}/PKG-INFO")
    return f"{stem}.tar.gz"


if __name__ == "__main__":
    for old in Path(sys.argv[1]).glob("ghostwalk-*.whl"):
        old.unlink()
    print("The wheel is", Path(sys.argv[1], build_wheel(sys.argv[1])))
