# The WebAssembly module, the npm package and the lab. Everything is made in build/web.
#
#   make         the page, index.html, and the package, ghostwalk-VERSION.tgz
#   make test    needs Chromium, and the ghostwalk program to compare with
#   make lint    types, and clang-tidy
#   make bench   the page's times; `make bench-step` is a step's, and needs the native build
MAKEFLAGS += --jobs=$(shell getconf _NPROCESSORS_ONLN) --no-builtin-rules
.DELETE_ON_ERROR:

OUT := ../build/web
TOOLS := ../node_modules/.bin
WASM_CXX ?= clang++

# Where the header-only libraries are: fmt, nlohmann-json, stb, toml++ and utfcpp.
LIBRARY_HEADERS ?= /usr/include

.PHONY: all dist test lint lint-cpp lint-types bench bench-step
all: $(OUT)/index.html $(OUT)/packed

# ---- C++. Each batch is one translation unit, as in the native build.

# The linker keeps the first copy of an inline function, so the batches that are built for speed come first.
BATCHES := actions analysis tiles searches reports bridge command_line readers stb
sources_in = $(wildcard $(1:%=../%/*.cpp) $(1:%=../%/*/*.cpp))
searches_SOURCES := $(call sources_in,src/analysis/route src/analysis/rate src/analysis/fix src/play) \
  $(wildcard ../src/analysis/*faults.cpp ../src/analysis/*check.cpp)
analysis_SOURCES := $(filter-out $(searches_SOURCES),$(call sources_in,src/analysis))
tiles_SOURCES := $(patsubst %,../src/%.cpp,model/playfield model/regions model/scenario model/text read/cells \
  report/maps/heat_scale report/maps/mosaic)
readers_SOURCES := $(filter-out %/disk.cpp %/stb.cpp $(tiles_SOURCES),$(call sources_in,src/model src/read))
stb_SOURCES := ../src/read/stb.cpp
reports_SOURCES := $(filter-out $(tiles_SOURCES),$(call sources_in,src/report src/commands src/export)) \
  $(OUT)/objects/c64_sources.cpp
command_line_SOURCES := $(wildcard ../frontends/cli/*.cpp ../frontends/cli/node/*.cpp)
actions_SOURCES := ../frontends/bindings/actions.cpp
bridge_SOURCES := $(filter-out $(actions_SOURCES),$(call sources_in,frontends/bindings frontends/wasm))

WASM_FLAGS := --target=wasm32-wasi -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
CXX_FLAGS := $(WASM_FLAGS) -std=c++20 -fno-exceptions -fno-rtti -DNDEBUG -DFMT_HEADER_ONLY \
  -DJSON_HAS_FILESYSTEM=0 -DJSON_HAS_EXPERIMENTAL_FILESYSTEM=0 -DJSON_NO_IO -DGHOSTWALK_THREADS=0 \
  -DGHOSTWALK_VERSION='"$(shell sed -n 's/^ *"version": "\(.*\)",/\1/p' package.json)"' \
  -I. -I../include -I../src -I../frontends -idirafter $(LIBRARY_HEADERS) -idirafter $(LIBRARY_HEADERS)/stb \
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow $(if $(CI),-Werror)

# Only heat, capture, a game's step and the loops over tiles that follow each edit are worth the bytes that speed costs.
$(OUT)/objects/%.o: OPTIMISE := -Oz
$(OUT)/objects/actions.o $(OUT)/objects/analysis.o: OPTIMISE := -O3
$(OUT)/objects/tiles.o: OPTIMISE := -O2

# These have thread-local variables, which Clang 14 makes plain only without bulk memory.
$(OUT)/objects/command_line.o $(OUT)/objects/readers.o $(OUT)/objects/stb.o: OPTIMISE := -Oz -mno-bulk-memory

# It is written again only if its list has changed. Clang's analyser looks into included sources
# only under such a name.
$(OUT)/objects/UnifiedSource_%.cpp: FORCE
	@mkdir -p $(@D)
	@printf '#include "%s"\n' $($*_SOURCES) | cmp -s - $@ || printf '#include "%s"\n' $($*_SOURCES) >$@
.PRECIOUS: $(OUT)/objects/UnifiedSource_%.cpp
FORCE:

$(OUT)/objects/%.o: $(OUT)/objects/UnifiedSource_%.cpp Makefile
	$(WASM_CXX) $(CXX_FLAGS) $(OPTIMISE) -MMD -MP -c $< -o $@
-include $(BATCHES:%=$(OUT)/objects/%.d)

$(OUT)/objects/reports.o: $(OUT)/objects/c64_sources.cpp
$(OUT)/objects/c64_sources.cpp: $(wildcard ../src/export/c64/sources.* ../ports/c64/library/* ../ports/c64/game/*)
	@mkdir -p $(@D)
	cd $(@D) && cmake -P $(CURDIR)/../src/export/c64/sources.cmake && touch $(@F)

EXPORTS = $(shell sed -n 's/^GW_API [a-z0-9_* ]* \(gwb_[a-z_]*\).*/\1/p' ../frontends/bindings/bindings.h)

# With the stack first, an overflow traps instead of running into the data.
$(OUT)/ghostwalk.wasm: $(BATCHES:%=$(OUT)/objects/%.o)
	$(WASM_CXX) $(WASM_FLAGS) -mexec-model=reactor $^ -o $@ $(EXPORTS:%=-Wl,--export=%) \
	  -Wl,--strip-all,--stack-first,-z,stack-size=1048576,--max-memory=2147483648

# The module travels inside the JavaScript, so that no bundler or server has to know of it.
$(OUT)/ghostwalk.wasm.txt: $(OUT)/ghostwalk.wasm
	gzip -9n <$< | base64 | tr -d '\n' >$@

# ---- TypeScript.

PACKAGE := $(wildcard src/*.ts) $(OUT)/ghostwalk.wasm.txt vite.config.ts

$(OUT)/index.html: $(PACKAGE) $(shell find lab -type f)
	$(TOOLS)/vite build --mode lab

dist: $(OUT)/dist/index.js $(OUT)/dist/index.d.ts

$(OUT)/dist/index.js: $(PACKAGE) $(wildcard cli/*.ts)
	rm -f $(OUT)/dist/*.js
	$(TOOLS)/vite build --mode package

$(OUT)/dist/index.d.ts: $(wildcard src/*.ts) tsconfig.package.json
	rm -f $(OUT)/dist/*.d.ts
	$(TOOLS)/tsc --project tsconfig.package.json

$(OUT)/packed: $(OUT)/dist/index.js $(OUT)/dist/index.d.ts package.json README.md $(wildcard example/*)
	rm -f $(OUT)/*.tgz
	MAKEFLAGS= npm pack --silent --pack-destination $(OUT)
	touch $@

# ---- Checks.

test: all
	$(TOOLS)/playwright test $(TESTS)

lint: lint-cpp lint-types

# The analyser would spend a minute inside the JSON library, so it goes less deep than usual.
lint-cpp: $(OUT)/objects/UnifiedSource_bridge.cpp
	clang-tidy --quiet --config-file=../.clang-tidy --checks=-bugprone-suspicious-include \
	  --header-filter='wasm/[a-z_/]+\.[ch]pp$$' $< ../frontends/cli/node/system.cpp \
	  -- $(CXX_FLAGS) -Xclang -analyzer-config -Xclang max-nodes=15000

lint-types: $(OUT)/dist/index.d.ts
	$(TOOLS)/tsc --project tsconfig.json

bench: all
	$(TOOLS)/tsx ../bench/web.ts

bench-step: dist
	cmake --build ../build --target bench_native_step
	$(TOOLS)/tsx ../bench/step.ts
