# A front for CMake that also installs what is missing. MIGUNG_INSTALL=0 turns installing off.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

comma := ,

# $(call cmake_build,FOLDER,OPTIONS)
cmake_build = cmake -S . -B $(1) --log-level=WARNING $(2) && cmake --build $(1) --parallel $(JOBS)

.PHONY: all run test test-readers bench lint format clean

all:
	@scripts/install-packages.sh build
	@$(call cmake_build,build,-DCMAKE_BUILD_TYPE=Release)

run: all
	build/migung generate --preset ruin --seed 3
	build/migung generate --preset ruin --seed 3 -o dungeon.png

test:
	@scripts/install-packages.sh build test
	@$(call cmake_build,build-test,-DCMAKE_BUILD_TYPE=RelWithDebInfo -DMIGUNG_TESTS=ON \
		-DCMAKE_C_FLAGS_RELWITHDEBINFO="-O1 -g1" -DMIGUNG_SANITIZE=address$(comma)undefined)
	cd build-test && ctest --output-on-failure --parallel $(JOBS)

# Opens what the command writes in the programs that it is meant for.
test-readers: all
	@scripts/install-packages.sh readers
	@for script in tests/readers/test_*.sh; do echo "$$script"; \
		bash "$$script" "$(CURDIR)/build/migung" || exit; done

# MAPS names a folder of Moving AI maps and scenarios to time paths on, and FLOWS one of flows.
bench:
	@scripts/install-packages.sh build bench
	@$(call cmake_build,build-bench,-DCMAKE_BUILD_TYPE=Release -DMIGUNG_BENCH=ON)
	@for source in $(filter-out %_path.c %_flows.c %_release.c,$(wildcard bench/bench_*.c)); do \
		build-bench/$${source%.c} || exit; done
	@build-bench/bench/bench_flows $(if $(FLOWS),"$(FLOWS)"/*.mmd)
	@build-bench/bench/bench_path $(if $(MAPS),"$(MAPS)")

.PHONY: soak

# Builds the soak and the command, optimised, for CI's long runs.
soak:
	@scripts/install-packages.sh build test
	@$(call cmake_build,build-soak,-DCMAKE_BUILD_TYPE=Release -DMIGUNG_TESTS=ON) \
		--target soak migung_cli

.PHONY: bench-release

# Times generation beside the last release's.
bench-release:
	@scripts/install-packages.sh build
	@bench/beside-release.sh

.PHONY: guard test-platforms record

# Compares the core with each release's, on SEEDS seeds of each preset and as many random recipes.
SEEDS ?= 30000
guard:
	@scripts/install-packages.sh build test
	@tests/guard/run.sh "$(SEEDS)"

# Replays the catalog with other compilers, processors and systems. PLATFORMS names only some.
test-platforms:
	@scripts/install-packages.sh cross mingw wine wasm
	@command -v node >/dev/null || scripts/install-packages.sh node
	tests/catalog/platforms.sh $(PLATFORMS)

# Adds to what the compatibility tests expect. REWRITE=unreleased also changes what no release holds.
record: all
	tests/catalog/record.sh build/migung $(if $(findstring command,$(origin REWRITE)),$(REWRITE))

.PHONY: install deb amalgamation test-install

PREFIX ?= /usr/local

install: all
	cmake --install build --prefix "$(PREFIX)"

deb: all
	@scripts/install-packages.sh deb
	cd build && cpack

amalgamation:
	scripts/amalgamate.sh build-amalgamation

# Uses migung in each way that docs/installing.md gives, from outside the checkout.
test-install: all
	@scripts/install-packages.sh deb consumers
	@scripts/install-npm.sh
	@printf '%s\n' tests/install/test_*.sh | \
		xargs -t -P $(JOBS) -I SCRIPT bash SCRIPT "$(CURDIR)/build/migung"

.PHONY: fuzz

# Runs each fuzz target, or those in FUZZ_TARGETS, for FUZZ_SECONDS.
FUZZ_SECONDS ?= 60
fuzz:
	@scripts/install-packages.sh build fuzz
	@$(call cmake_build,build-fuzz,-DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_C_COMPILER=clang \
		-DCMAKE_C_FLAGS_RELWITHDEBINFO="-O1 -gline-tables-only" -DMIGUNG_FUZZ=ON \
		-DMIGUNG_SANITIZE=address$(comma)undefined)
	tests/fuzz/run.sh build-fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

.PHONY: js bindings test-js bench-js

js:
	@scripts/install-packages.sh wasm
	@scripts/install-npm.sh
	bindings/js/scripts/build.sh

# Renews what the bindings take from the core: their raw layers from migung.h, and the package's
# recipe types from the tables of options, presets and metrics.
bindings:
	@scripts/install-packages.sh wasm
	@scripts/install-npm.sh
	bindings/generator/run.sh
	bindings/js/scripts/build.sh
	node bindings/js/scripts/recipe-types.js >build-js/names.ts
	mv build-js/names.ts bindings/js/src/names.ts
	bindings/js/scripts/build.sh

test-js: all js
	node --test bindings/js/test/*.test.js

bench-js: all js
	node bindings/js/bench/generate.js
	@$(CC) -O2 -Wall -Wextra -Iinclude bindings/js/bench/local.c build/libmigung.a -o build-js/local
	@npx --no -- esbuild bindings/js/bench/local.ts --log-level=warning --outdir=build-js
	node build-js/local.js build-js/local

.PHONY: dotnet unity test-dotnet

dotnet:
	@scripts/install-packages.sh mingw llvm
	bindings/dotnet/build-natives.sh
	scripts/dotnet.sh pack bindings/dotnet/Migung --configuration Release --output build-dotnet

unity: all dotnet
	bindings/unity/assemble.sh

test-dotnet: all unity
	@scripts/install-packages.sh mono wine
	bindings/dotnet/tests/run.sh
	bindings/unity/tests/run.sh

.PHONY: godot test-godot bench-godot

# The add-on, for this machine. PLATFORMS="linux windows macos" makes libraries to hand out.
godot: all
	bindings/godot/build.sh build $(PLATFORMS)

# TESTS names only some, such as test_paths.
test-godot: godot
	bindings/godot/tests/run.sh build/migung $(TESTS)

bench-godot: godot
	bindings/godot/bench/run.sh

.PHONY: web playground test-web

web: js
	npm run --silent --workspace web build

playground: PORT = 4173
playground: web
	npm run --silent --workspace web start -- --port $(PORT)

test-web: all web
	@scripts/install-packages.sh browser readers zip
	npm run --silent --workspace web test
	node --test bindings/js/test/browser/*.test.js

.PHONY: dist test-dist

# Gathers what a user takes without compiling.
dist: PLATFORMS = linux windows macos
dist: godot unity web
	@scripts/install-packages.sh zip
	scripts/dist/gather.sh

test-dist: dist
	@scripts/install-packages.sh test llvm
	tests/dist/run.sh build/migung

lint:
	@scripts/install-packages.sh build test bench lint
	@scripts/install-npm.sh
	scripts/lint.sh

format:
	@scripts/install-packages.sh lint
	git ls-files -z --cached --others --exclude-standard '*.c' '*.h' | xargs -0 clang-format -i
	@scripts/install-npm.sh
	npm run --silent format

clean:
	rm -rf web/dist bindings/js/dist build build-*/ dungeon.png
