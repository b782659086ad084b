#!/bin/sh
# Installs what the slower test suites need: Chromium from Debian, and Kubernetes' own servers from conda-forge.
set -eu

tools="${KUBE_TOOLS:-$HOME/.cache/operator-conventions}"

if [ -z "${CHROMIUM:-}" ] && ! command -v chromium >/dev/null; then
  as_root=$([ "$(id -u)" -eq 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-liberation
fi

install_kubernetes() {
  version=$1
  shift
  [ -x "$tools/kube-$version/bin/kube-apiserver" ] && return
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed to install kube-apiserver $version: https://mamba.readthedocs.io/" >&2
    exit 1
  fi
  micromamba create -y -q -p "$tools/kube-$version" -c conda-forge "kubernetes-server=$version" etcd "$@"
}

install_kubernetes 1.34.3 kubernetes-client=1.34.3
# The last release that serves v1beta1 CRDs.
install_kubernetes 1.21.2
