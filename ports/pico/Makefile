# This builds, tests and lints the Pico's example. It needs the desktop build and node_modules,
# which `make pico` and `make test-ports` at the top make first.
ROOT := $(abspath ../..)
OUT := $(ROOT)/build/pico
NODE_TOOLS := $(ROOT)/node_modules/.bin
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
WASM_CXX ?= clang++
CONFIGURE := cmake -S . -G Ninja --log-level=WARNING -DGHOSTWALK_WERROR=$(CI)

.PHONY: all test lint

all: $(OUT)/build.ninja
	cmake --build $(OUT) --parallel $(JOBS) --target phantoms
	@echo "The firmware is build/pico/phantoms.uf2"

test: $(OUT)/build.ninja $(OUT)/desktop/build.ninja
	cmake --build $(OUT) --parallel $(JOBS)
	cmake --build $(OUT)/desktop --parallel $(JOBS)
	$(WASM_CXX) --target=wasm32-wasi -std=c++20 -O1 -fno-exceptions -Iboard -Itest -I$(ROOT)/include \
	  test/firmware/guards.cpp board/desktop.cpp -o $(OUT)/guards.wasm
	$(NODE_TOOLS)/tsx --test --test-concurrency=$(JOBS) --test-reporter=spec test/*.test.ts

# The lint uses the desktop build, since clang-tidy does not know the cross compiler's headers.
lint: $(OUT)/build.ninja
	cmake --build $(OUT) --target pocket.h
	$(NODE_TOOLS)/tsc
	printf '%s\n' */*.cpp test/*/*.cpp | xargs -P $(JOBS) -I {} \
	  clang-tidy --quiet --header-filter=/ports/pico/ {} -- -std=c++20 -fno-caret-diagnostics \
	  -DHAS_PATHFINDER=true -Iboard -Itest -I$(ROOT)/include -I$(ROOT)/src -isystem $(OUT)

$(OUT)/build.ninja:
	$(CONFIGURE) -B $(OUT) -DCMAKE_BUILD_TYPE=MinSizeRel --toolchain $(CURDIR)/toolchain.cmake

$(OUT)/desktop/build.ninja:
	$(CONFIGURE) -B $(OUT)/desktop -DCMAKE_BUILD_TYPE=Release
