"""Builds the macOS app and its disk image."""

import plistlib
from pathlib import Path

from hearthside import __version__
from installers import binaries, icons
from installers.targets import MACOS, OLDEST_MACOS
from installers.windows import EXTENSIONS
from setup_steps import run, say

# The Dock icon takes only these, and Open With lists the app only for these. As an alternate, it
# never becomes the program that a double-click opens.
_VIEWER = {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate"}
_DOCUMENT_TYPES = [
    # By extension, since a type such as .msg has an identifier only if some program declares one.
    {**_VIEWER, "CFBundleTypeName": "Document", "CFBundleTypeExtensions": EXTENSIONS.split()},
    {
        **_VIEWER,
        "CFBundleTypeName": "Text, scan or folder",
        "LSItemContentTypes": [
            *("public.plain-text", "public.png", "public.jpeg", "public.tiff", "public.heic"),
            *("public.heif", "public.avif"),
            # By type, since other files end in .key too.
            *("com.apple.iwork.keynote.key", "com.apple.iwork.keynote.sffkey"),
            *("com.apple.iwork.pages.pages", "com.apple.iwork.numbers.numbers"),
            *("public.folder", "public.zip-archive"),
        ],
    },
]
_PROPERTIES = {
    "CFBundleName": "Hearthside",
    "CFBundleIdentifier": "app.hearthside.Hearthside",
    "CFBundleExecutable": "Hearthside",
    "CFBundleDocumentTypes": _DOCUMENT_TYPES,
    "CFBundleIconFile": "Hearthside.icns",
    "CFBundlePackageType": "APPL",
    "CFBundleShortVersionString": __version__,
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.productivity",
    "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
    "NSHighResolutionCapable": True,
    "NSMicrophoneUsageDescription": "For dictation, which is turned into text on this Mac.",
}
_ENTITLEMENTS = {
    # llama.cpp calls back into Python through code that ctypes writes at run time.
    "com.apple.security.cs.allow-unsigned-executable-memory": True,
    "com.apple.security.device.audio-input": True,
}


def build(resources: Path, output: Path, identity: str | None, notary: str | None) -> list[Path]:
    """Signs the app and makes its disk image. `notary` names a saved profile of `notarytool`."""
    app = resources.parents[1]
    describe(app)
    say("Signing, and making the disk image…")
    _sign_app(app, identity)
    (app.parent / "Applications").symlink_to("/Applications")
    image = output / f"{MACOS.file_stem(__version__)}.dmg"
    options = ["-volname", "Hearthside", "-fs", "HFS+", "-format", "ULMO", "-ov"]
    run(["hdiutil", "create", *options, "-srcfolder", app.parent, image], "hdiutil failed.")
    if identity:
        run(["codesign", "--timestamp", "--sign", identity, image], "Signing the image failed.")
    if notary:
        say("Waiting for Apple's notary…")
        refused = "Apple did not notarize the image. “xcrun notarytool log” says why."
        run(
            ["xcrun", "notarytool", "submit", image, "--keychain-profile", notary, "--wait"],
            refused,
        )
        run(["xcrun", "stapler", "staple", image], refused)
    return [image]


def describe(app: Path) -> None:
    (app / "Contents/Info.plist").write_bytes(plistlib.dumps(_PROPERTIES))
    icons.save(app / "Contents/Resources/Hearthside.icns")


def _sign_app(app: Path, identity: str | None) -> None:
    """Signs the app, ad hoc if there is no identity: Apple's processors run no unsigned code."""
    command: list[str | Path] = ["codesign", "--force", "--sign", identity or "-"]
    if identity:
        command += ["--timestamp", "--options", "runtime"]
    entitlements = MACOS.work / "entitlements.plist"
    entitlements.write_bytes(plistlib.dumps(_ENTITLEMENTS))
    failure = "The app could not be signed. Check that the identity is in the keychain."
    run([*command, *binaries.binaries_in(app / "Contents/Resources")], failure)
    run([*command, "--entitlements", entitlements, app], failure)
    run(["codesign", "--verify", "--strict", app], failure)
