# The C# package. Everything is made in build/csharp.
#
#   make        Ghostwalk.VERSION.nupkg, and the Unity package's folder
#   make test   needs Mono and Wine too
MAKEFLAGS += --jobs=$(shell getconf _NPROCESSORS_ONLN) --no-builtin-rules
SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DELETE_ON_ERROR:
.SECONDARY:

ROOT := ../..
OUT := $(ROOT)/build/csharp
VERSION := $(shell sed -n 's/^project.ghostwalk VERSION \([0-9.]*\).*/\1/p' $(ROOT)/CMakeLists.txt)
PACKAGE := $(OUT)/Ghostwalk.$(VERSION).nupkg
UNITY := $(OUT)/com.ghostwalk.enemies
MINGW := x86_64-w64-mingw32
export DOTNET_CLI_TELEMETRY_OPTOUT := 1
export DOTNET_NOLOGO := 1
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT := 1

.PHONY: all test
all: $(PACKAGE) $(UNITY)/package.json

# ---- The native library. It uses only header-only libraries, so it needs nothing beside it.

LIBRARY_HEADERS ?= /usr/include
BATCHES := readers stb games
readers_SOURCES := $(filter-out %/files.cpp %/disk.cpp %/stb.cpp,$(wildcard $(ROOT)/src/model/*.cpp $(ROOT)/src/read/*.cpp))
stb_SOURCES := $(ROOT)/src/read/stb.cpp
games_SOURCES := $(addprefix $(ROOT)/,src/commands/options.cpp src/export/level_writer.cpp src/report/json_parts.cpp \
  frontends/bindings/actions.cpp frontends/bindings/game.cpp frontends/bindings/request.cpp)

CXX_FLAGS := -std=c++20 -DNDEBUG -DFMT_HEADER_ONLY -DGHOSTWALK_EXPORTS -DGHOSTWALK_VERSION='"$(VERSION)"' \
  -ffunction-sections -fdata-sections -I. -I$(ROOT)/include -I$(ROOT)/src -I$(ROOT)/frontends \
  -idirafter $(LIBRARY_HEADERS) -idirafter $(LIBRARY_HEADERS)/stb
LINK_FLAGS := -shared -s -static-libstdc++ -static-libgcc -Wl,--gc-sections

$(OUT)/linux/%: COMPILER = $(CXX) -fPIC -fvisibility=hidden
$(OUT)/windows/%: COMPILER = $(MINGW)-g++-posix
$(OUT)/%.o: OPTIMISE := -O1
$(OUT)/%/games.o: OPTIMISE := -O2

# It is written again only if its list has changed.
$(BATCHES:%=$(OUT)/%.cpp): $(OUT)/%.cpp: FORCE
	@mkdir -p $(OUT)/linux $(OUT)/windows
	@printf '#include "%s"\n' $($*_SOURCES) | cmp -s - $@ || printf '#include "%s"\n' $($*_SOURCES) >$@
.PHONY: FORCE

$(OUT)/linux/%.o: $(OUT)/%.cpp $(ROOT)/CMakeLists.txt
	$(COMPILER) $(CXX_FLAGS) $(OPTIMISE) -MMD -MP -c $< -o $@
$(OUT)/windows/%.o: $(OUT)/%.cpp $(ROOT)/CMakeLists.txt
	$(COMPILER) $(CXX_FLAGS) $(OPTIMISE) -MMD -MP -c $< -o $@
-include $(wildcard $(OUT)/*/*.d)

LIBRARIES := $(OUT)/linux/libghostwalk_native.so $(OUT)/windows/ghostwalk_native.dll

# Its copy of the C++ library is hidden, so that it cannot clash with an engine's.
$(OUT)/linux/libghostwalk_native.so: $(BATCHES:%=$(OUT)/linux/%.o)
	$(COMPILER) $^ $(LINK_FLAGS) -Wl,-soname,$(@F),--no-undefined,--version-script=<(echo '{ global: gwb_*; local: *; };') -o $@
$(OUT)/windows/ghostwalk_native.dll: $(BATCHES:%=$(OUT)/windows/%.o)
	$(COMPILER) $^ $(LINK_FLAGS) -static -o $@

$(OUT)/THIRD-PARTY-NOTICES.txt:
	@mkdir -p $(@D)
	tail -n +1 $(patsubst %,/usr/share/doc/%/copyright,libfmt-dev libstb-dev libtomlplusplus-dev libutfcpp-dev \
	  nlohmann-json3-dev mingw-w64-common) >$@

# ---- The packages.

CONTENTS := $(wildcard Ghostwalk/*.cs) README.md $(LIBRARIES) $(OUT)/THIRD-PARTY-NOTICES.txt

$(PACKAGE): $(CONTENTS) Ghostwalk/Ghostwalk.csproj Directory.Build.props
	rm -f $(OUT)/*.nupkg
	dotnet pack Ghostwalk --nologo --verbosity quiet --disable-build-servers --source $(abspath $(OUT)) \
	  --artifacts-path $(abspath $(OUT))/artifacts --output $(OUT) -p:Version=$(VERSION) -p:Out=$(abspath $(OUT))

$(UNITY)/package.json: $(CONTENTS) $(wildcard unity/* samples/Unity/*)
	unity/assemble $(OUT) $(UNITY) $(VERSION)

test: all
	tests/run $(abspath $(OUT)) $(VERSION)
