# Shorthand for the CMake presets. Each target first installs the packages that it lacks.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

# scripts/setup puts Node.js and ruff here if the machine lacks them.
export PATH := $(CURDIR)/build/tools/bin:$(PATH)

.PHONY: all configure node demo play bomber c64 pico web python test-python csharp test-csharp test test-ports test-web sanitize fuzz generate lint bench deb clean

all: configure
	cmake --build --preset release --parallel $(JOBS) \
	  --target ghostwalk ghostwalk_c ghostwalk_c_shared ghostwalk_files

configure:
	@scripts/setup build
	cmake --preset release --log-level=WARNING

demo: all
	build/ghostwalk heat classic -o build/classic.png
	@echo "The picture is build/classic.png. Now try: build/ghostwalk heat --compare"

# make play MAZE=level.txt RULES=arcade GHOSTS='blinky,phantom*2'
# They reach the game through the environment, so that the shell never reads them as commands.
play: configure
	cmake --build --preset release --parallel $(JOBS) --target play
	build/play $${MAZE:+"$$MAZE"} $${RULES:+--rules "$$RULES"} $${GHOSTS:+--ghosts "$$GHOSTS"}

bomber: configure
	cmake --build --preset release --parallel $(JOBS) --target bomber
	build/bomber

c64: all
	@scripts/setup c64
	$(MAKE) -C ports/c64 recipe
	@echo "The program is build/c64/recipe.prg"

pico: all node_modules
	@scripts/setup pico
	$(MAKE) -C ports/pico

web: node_modules
	@scripts/setup web
	$(MAKE) -C web
	@echo "Open build/web/index.html"

csharp:
	@scripts/setup csharp
	$(MAKE) -C frontends/csharp
	@echo "The NuGet package and the Unity package are in build/csharp"

python: configure
	@scripts/setup python
	CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) python3 frontends/python/backend.py build/python

node:
	@scripts/setup node

node_modules: package-lock.json | node
	npm ci --ignore-scripts
	@touch $@

test: configure
	cmake --build --preset release --parallel $(JOBS)
	ctest --preset release --parallel $(JOBS)

test-ports: all node_modules
	@scripts/setup c64 vice pico web windows
	cmake --build --preset release --target c64_twin
	$(MAKE) -C ports/c64 recipe test
	$(MAKE) -C ports/pico test
	$(MAKE) -C ports/windows test

test-web: all node_modules
	@scripts/setup web browser
	$(MAKE) -C web test

test-csharp: csharp
	@scripts/setup mono
	$(MAKE) -C frontends/csharp test

test-python: python
	@scripts/setup python-tests
	scripts/with-wheel -m pytest --quiet -p no:cacheprovider "$(CURDIR)/frontends/python/tests"

sanitize:
	@scripts/setup build
	cmake --preset sanitize --log-level=WARNING
	cmake --build --preset sanitize --parallel $(JOBS)
	ctest --preset sanitize --parallel $(JOBS)

# make fuzz SECONDS_EACH=600
fuzz:
	@scripts/setup build fuzz
	cmake --preset fuzz --log-level=WARNING
	cmake --build --preset fuzz --parallel $(JOBS)
	scripts/fuzz $(SECONDS_EACH)

generate: configure
	cmake --build --preset release --parallel $(JOBS) --target ghostwalk_schema
	scripts/generate

lint: all node_modules
	@scripts/setup lint python-tests c64 pico web
	scripts/lint
	$(MAKE) -C ports/c64 lint
	$(MAKE) -C ports/pico lint
	$(MAKE) -C ports/windows lint
	$(MAKE) -C web lint

# make bench BENCH='--map FILE' says where maze512-32-9.map is.
bench: all web python
	@scripts/setup bench browser python-tests
	cmake --preset release --log-level=WARNING
	cmake --build --preset release --parallel $(JOBS) --target \
	  bench_chain bench_episodes bench_klu bench_pathfinders bench_simulate bench_world
	@build/bench/bench_pathfinders
	@/usr/bin/python3 bench/world.py
	@/usr/bin/python3 bench/check.py
	@/usr/bin/python3 bench/heat.py $(BENCH)
	@$(MAKE) --silent -C web bench
	@$(MAKE) --silent -C web bench-step
	@scripts/with-wheel "$(CURDIR)/bench/environment.py"

.PHONY: bench-more
bench-more: all
	@scripts/setup bench
	cmake --preset release --log-level=WARNING
	cmake --build --preset release --parallel $(JOBS) --target bench_sight
	@build/bench/bench_sight
	@/usr/bin/python3 bench/rate_and_fix.py
	@/usr/bin/python3 bench/solve.py
	@/usr/bin/python3 bench/reading.py
	@/usr/bin/python3 bench/heat.py --growth

deb: all
	cd build && cpack

clean:
	rm -rf build node_modules
