# Shorthand for the CMake presets. Each target first installs the packages that it lacks.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

.PHONY: all configure demo play test sanitize fuzz lint bench deb clean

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

test: configure
	cmake --build --preset release --parallel $(JOBS)
	ctest --preset release --parallel $(JOBS)

sanitize:
	@scripts/setup build
	cmake --preset sanitize --log-level=WARNING
	cmake --build --preset sanitize --parallel $(JOBS)
	ctest --preset sanitize --parallel $(JOBS)

# make fuzz SECONDS_EACH=600
fuzz:
	@scripts/setup build
	@scripts/setup fuzz
	cmake --preset fuzz --log-level=WARNING
	cmake --build --preset fuzz --parallel $(JOBS)
	scripts/fuzz $(SECONDS_EACH)

lint: configure
	@scripts/setup lint
	scripts/lint

bench: all
	@scripts/setup bench
	cmake --build --preset release --parallel $(JOBS) --target bench_chain bench_simulate bench_world
	/usr/bin/python3 bench/world.py
	/usr/bin/python3 bench/check.py
	/usr/bin/python3 bench/reading.py
	/usr/bin/python3 bench/heat.py $(BENCH)

deb: all
	cd build && cpack

clean:
	rm -rf build
