version: "0.1.0"
description: A 2D and 3D software renderer for screens with no GPU
license: MIT
tags: [graphics, display, renderer]
dependencies:
  idf: ">=5.3"
files:
  exclude: ["adapters/**/*", "bench/**/*", "build/**/*", "tests/**/*", "tools/**/*"]
