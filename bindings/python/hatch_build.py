"""Copies the bundled library and its licences into the package when it is built."""

import shutil
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FILES = ["apps/engine/dist/bundles/engine.cjs", "apps/engine/dist/THIRD-PARTY.txt", "LICENSE"]


class CopyBundle(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if (root / "PKG-INFO").exists():  # A source distribution has its copy already.
            return
        bundle = root / "src/principal_curves/bundle"
        bundle.mkdir(exist_ok=True)
        for name in FILES:
            source = root.parent.parent / name
            if not source.exists():
                raise FileNotFoundError(f"{name} is missing; run `npm run build` at the root of the repository")
            shutil.copyfile(source, bundle / source.name)
