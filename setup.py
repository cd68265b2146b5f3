"""Finds the packages, which pyproject.toml cannot do when they are in more than one folder."""

from setuptools import find_packages, setup

_DATA_PACKAGES = ["hearthside.assets", "hearthside.assets.icons", "hearthside.models"]

setup(packages=[*find_packages("app"), *_DATA_PACKAGES])
