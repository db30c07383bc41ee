# A thin front for CMake. Each target first installs the Debian packages that it lacks.

# $(call build,TESTS,BENCH)
build = cmake -S . -B build -G Ninja --log-level=WARNING -DWEFT_TESTS=$(1) -DWEFT_BENCH=$(2) \
	$(CMAKE_OPTIONS) && cmake --build build

.PHONY: all demo test kernel-test neon-bench cross-test firmware-test install-test build/weft-bench bench mcu-bench lint coverage clean
.NOTPARALLEL:

all:
	@scripts/setup.sh build
	$(call build,OFF,OFF)

demo: all
	scripts/demo.sh

test:
	@scripts/setup.sh build test
	$(call build,ON,OFF)
	ctest --test-dir build --output-on-failure --no-tests=error --parallel "$$(getconf _NPROCESSORS_ONLN)"

kernel-test:
	@scripts/setup.sh build test kernel
	$(call build,ON,OFF)
	scripts/kernel-test.sh

neon-bench:
	@scripts/setup.sh build cross
	bench/neon/run.sh

cross-test:
	@scripts/setup.sh build cross
	scripts/cross-test.sh

firmware-test:
	@scripts/setup.sh build cross
	firmware/check/check.sh
	scripts/xtensa-check.sh

install-test: all
	@scripts/setup.sh lint install
	tests/install/check.sh

build/weft-bench:
	@scripts/setup.sh build bench
	$(call build,OFF,ON)

bench: build/weft-bench
	build/weft-bench

mcu-bench:
	@scripts/setup.sh build cross
	bench/mcu/run.sh

lint:
	@scripts/setup.sh build test bench lint
	scripts/lint.sh

coverage:
	@scripts/setup.sh build test lint coverage
	scripts/coverage.sh

clean:
	rm -rf build
