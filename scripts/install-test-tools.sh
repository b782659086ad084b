#!/bin/sh
# Installs what the slower test suites need: Chromium from Debian, and the other real programs from conda-forge.
set -eu

tools="${KUBE_TOOLS:-$HOME/.cache/operator-conventions}"

# GTK is for Firefox, which loads it even without a window.
if [ -z "${CHROMIUM:-}" ] && ! command -v chromium-headless-shell >/dev/null; then
  as_root=$([ "$(id -u)" -eq 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-liberation libgtk-3-0
fi

# install FOLDER PROGRAM PACKAGE...
install() {
  folder="$tools/$1"
  program=$2
  shift 2
  [ -x "$folder/bin/$program" ] && return
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed to install $*: https://mamba.readthedocs.io/" >&2
    exit 1
  fi
  micromamba create -y -q -p "$folder" -c conda-forge "$@"
}

install kube-1.34.3 kube-apiserver kubernetes-server=1.34.3 kubernetes-client=1.34.3 etcd
# 1.21 is the last release that serves v1beta1 CRDs, 1.25 the first with CEL rules, 1.29 the last without ratcheting.
for version in 1.21.2 1.25.3 1.29.4; do
  install "kube-$version" kube-apiserver "kubernetes-server=$version" etcd
done
install helm-3 helm kubernetes-helm=3.19
install helm-4 helm kubernetes-helm=4.2
install gate actionlint kustomize actionlint
install firefox geckodriver firefox geckodriver
install go gofmt go-nocgo=1.26
install nvim nvim nvim=0.12
install code-server code-server code-server=4.114
