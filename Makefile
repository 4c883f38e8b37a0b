# Every target sets up what it needs in .venv. Only Python 3.11+ and make have to be there.
PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
RAY_INSTALLED := .venv/ray-installed
PARALLEL := --numprocesses auto --maxprocesses 4 --dist loadfile
NODE_INSTALLED := node_modules/.installed
# It leaves no build server running, and reports to nobody.
DOTNET := DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1 MSBUILDDISABLENODEREUSE=1 dotnet

.PHONY: watch arena depot controller viewer web-client lint-web test-web
.PHONY: demo serve wheels check-wheels test test-bounds test-long test-browser test-cluster bench bench-cluster lint format pin
.PHONY: generate csharp nuget lint-csharp test-csharp bench-csharp

demo: $(INSTALLED)
	$(BIN)/hitpoint demo

watch: $(INSTALLED)
	$(BIN)/hitpoint demo --watch

arena: $(INSTALLED)
	$(BIN)/python examples/arena/main.py

depot: $(INSTALLED)
	$(BIN)/python examples/depot/depot.py

# Run after changing a kernel that the controller calls. It needs LLVM's linkers, which are in Debian's lld-19.
controller: $(INSTALLED)
	$(BIN)/python server/build_controller.py

# Run after changing a model or a frame. It writes protocol/spec, and all that the clients take from it. It needs Node 20+.
generate: $(INSTALLED) $(NODE_INSTALLED)
	$(BIN)/python protocol/write_spec.py
	$(BIN)/python client_sdk/csharp/generate.py
	npm run --silent generate --workspace hitpoint-client
	$(MAKE) viewer

serve: $(INSTALLED)
	$(BIN)/hitpoint serve

wheels: | $(BIN)/uv
	rm -rf dist
	$(BIN)/uv build --quiet --wheel --python $(BIN)/python --out-dir dist .
	$(BIN)/uv build --quiet --wheel --python $(BIN)/python --out-dir dist client_sdk/python

check-wheels: wheels
	.ci/check-wheels

test: $(INSTALLED)
	$(BIN)/pytest $(PARALLEL)

# Kernels check no indexes, unless they are compiled like this.
test-bounds: $(INSTALLED)
	NUMBA_BOUNDSCHECK=1 $(BIN)/pytest $(PARALLEL) tests/geometry tests/level

test-long: $(INSTALLED)
	$(BIN)/pytest $(PARALLEL) -m long --timeout=0

# It needs Chromium as well.
test-browser: $(INSTALLED)
	$(BIN)/pytest -m browser tests/browser

bench: $(INSTALLED)
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint requirements-dev.txt --group bench
	$(BIN)/python -m benchmarks.peers
	$(BIN)/python -m benchmarks.peers.meshes

# These two need Linux, with `unshare`, `ip` and PostgreSQL's server programs. The tests need Node 20+ too.
test-cluster: $(RAY_INSTALLED) web-client
	tests/cluster/isolated $(BIN)/pytest tests/cluster/test_*.py

bench-cluster: $(RAY_INSTALLED)
	tests/cluster/isolated $(BIN)/python -m benchmarks.cluster $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python server/build_controller.py --check
	$(BIN)/python protocol/write_spec.py --check
	$(BIN)/python client_sdk/csharp/generate.py --check

format: $(INSTALLED)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	$(BIN)/python client_sdk/python/write_blocking.py

# The targets that end in -web, and these two, need Node 20+ as well.
web-client: $(NODE_INSTALLED)
	npm run --silent build --workspace hitpoint-client

viewer: web-client
	npm run --silent build --workspace hitpoint-viewer --workspace hitpoint-arena --workspace hitpoint-depot

lint-web: $(INSTALLED) web-client
	npx biome ci --error-on-warnings .
	npm run check --workspaces --if-present

test-web: $(INSTALLED) web-client
	npm test --workspaces --if-present

# These need the .NET 8 SDK as well, and the tests a C compiler. ARGS picks tests by a part of their names.
csharp:
	cd client_sdk/csharp && $(DOTNET) build --disable-build-servers --configuration Release -warnaserror

nuget:
	cd client_sdk/csharp && $(DOTNET) pack Hitpoint.Client --disable-build-servers --output ../../dist

lint-csharp:
	cd client_sdk/csharp && $(DOTNET) format --verify-no-changes

test-csharp: $(INSTALLED) csharp
	@$(DOTNET) build/csharp/bin/Hitpoint.Tests/release/Hitpoint.Tests.dll $(ARGS)

bench-csharp: $(INSTALLED) csharp
	$(BIN)/python -m benchmarks.csharp

$(NODE_INSTALLED): package-lock.json
	npm ci --ignore-scripts --prefer-offline
	touch $@

# Run after changing the dependencies in pyproject.toml.
pin: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--extra maps --extra postgresql --group dev --output-file requirements-dev.txt pyproject.toml
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--extra cluster --constraint requirements-dev.txt --output-file requirements-cluster.txt pyproject.toml

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

$(INSTALLED): pyproject.toml requirements-dev.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --requirement requirements-dev.txt --editable .
	$(BIN)/python -m compileall -q protocol server client_sdk/python
	touch $@

$(RAY_INSTALLED): $(INSTALLED) requirements-cluster.txt
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --requirement requirements-cluster.txt
	touch $@
