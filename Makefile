SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:

FILE = test-data/User.dat
ARGS = --each --numeric
SPLIT = lines
JOBS =
MEMORY =
SIZE =
PREFIX = /usr/local

JAR := java/target/bigcount.jar
MVN := mvn --batch-mode -Dstyle.color=never --file java/pom.xml
SHELLCHECK := shellcheck --external-sources --source-path=bin/lib --shell=bash
JAVAC := "$${JAVA_HOME:+$$JAVA_HOME/bin/}javac"
SOURCES := java/pom.xml $(shell find java/src/main)
SCRIPTS := bin/bigcount .ci/run java/src/bench/run $(shell find java/src/dist java/src/test/sh -type f) \
	$(filter-out %.sh,$(wildcard bin/lib/*))

# Names reach the recipes through the environment, unexpanded, so any character is safe in them.
# Not every shell expands the tilde in FILE=~/x.
from_home = $(if $(filter ~/%,$(firstword $(1))),$(subst ^~/,$(HOME)/,^$(1)),$(1))
override FILE := $(call from_home,$(value FILE))
override PREFIX := $(call from_home,$(value PREFIX))
export FILE PREFIX DESTDIR

need = @for program in $(1); do command -v "$$program" >/dev/null || \
	{ echo "bigcount: $$program is not installed; $(2)" >&2; exit 2; }; done

define need_jdk
$(call need,$(JAVAC) mvn split,you need a JDK (17 or later) with Maven and GNU coreutils)
@if [[ $$($(JAVAC) -version 2>&1) =~ javac\ (1\.)?([0-9]+) ]] && ((BASH_REMATCH[2] < 17)); then \
	echo "bigcount: javac is from JDK $${BASH_REMATCH[2]}; install JDK 17 or later, or set JAVA_HOME to it" >&2; exit 2; fi
endef

# The archive only saves time, so a Java that cannot make one is no obstacle.
without_archive = echo 'bigcount: no class archive was made, so each JVM starts more slowly' >&2

.PHONY: help run build data test test-slurm lint format bench install uninstall dist clean

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 12

run: $(JAR) ## Report on FILE in results/NAME (also: JOBS, MEMORY, SPLIT, ARGS)
	@[[ -e $$FILE ]] || { echo "bigcount: there is no file $$FILE; make data writes a full-size User.dat" >&2; exit 2; }
	@bin/bigcount report $(ARGS) --split $(SPLIT) $(if $(JOBS),-j $(JOBS)) $(if $(MEMORY),-m $(MEMORY)) \
		-o "results/$${FILE##*/}" -- "$$FILE"

build: $(JAR) ## Build the jar

$(JAR): $(SOURCES)
	$(need_jdk)
	@echo 'Building $@' >&2
	@log=$$($(MVN) --quiet -Dmaven.test.skip package 2>&1) || { echo "$$log" >&2; exit 2; }
	@bin/lib/archive-classes || $(without_archive)

data: $(JAR) ## Write User.dat with 3.65 billion ages (10.95 GB), or SIZE=1G
	@[[ ! -e User.dat ]] || { echo 'bigcount: User.dat is already there; remove it to write a new one' >&2; exit 2; }
	bin/bigcount gen ages $(if $(SIZE),--size $(SIZE),--records 3650000000) -o User.dat

test: $(JAR) ## Run the tests
	$(need_jdk)
	$(MVN) --no-transfer-progress test

test-slurm: $(JAR) ## Run the Slurm tests on a private two-node cluster
	$(need_jdk)
	java/src/test/sh/with-slurm $(MVN) --no-transfer-progress test -Dgroups=slurm -DexcludedGroups=none

lint: ## Run the linters, the format checks and the type check
	$(call need,mvn shellcheck shfmt,make lint needs Maven with ShellCheck and shfmt)
	@# The libraries share their variables, so they are checked together, as bigcount loads them.
	$(SHELLCHECK) --check-sourced bin/bigcount
	$(SHELLCHECK) $(filter-out bin/bigcount,$(SCRIPTS))
	shfmt -i 2 -ci -ln bash -d $(SCRIPTS) bin/lib/*.sh
	$(MVN) --quiet compile spotless:check checkstyle:check

format: ## Format the code
	shfmt -i 2 -ci -ln bash -w $(SCRIPTS) bin/lib/*.sh
	$(MVN) --quiet spotless:apply

bench: $(JAR) ## Time bigcount beside its peers (BENCH='--scale 0.1 main/' for a few, smaller)
	java/src/bench/run $(BENCH)

install: $(JAR) ## Install under PREFIX (default /usr/local)
	java/src/dist/install-tree "$${DESTDIR:-}$$PREFIX"
	@[[ -n $${DESTDIR:-} ]] || "$$PREFIX/lib/bigcount/lib/archive-classes" || $(without_archive)

uninstall: ## Remove what install put under PREFIX
	java/src/dist/uninstall-tree "$${DESTDIR:-}$$PREFIX"

dist: $(JAR) ## Write a tarball that needs only a JRE, bash and coreutils
	@name=$$(bin/bigcount --version | tr ' ' -); rm -rf "java/target/$$name"; \
		java/src/dist/install-tree "java/target/$$name"; \
		tar -C java/target --owner=0 --group=0 -czf "java/target/$$name.tar.gz" "$$name"; \
		echo "java/target/$$name.tar.gz"

clean: ## Remove what the build made; results stay
	rm -rf java/target
