# What scripts/yendor and scripts/test need, for those without Debian or without root.
name: yendor
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gcc=14
  - gxx=14
  - binutils
  - cmake>=3.25
  - ninja
  - pkg-config
  - libabseil
  - flatbuffers
  - catch2=2
  - tomlplusplus=3.3
  - cli11=2.3 # Later ones lay out --help otherwise, and take an empty value for none.
  - nlohmann_json
  - zstd
  - xxhash
  - zlib
  - python>=3.11
  - git
variables:
  YENDOR_OWN_PACKAGES: "1"
