#!/usr/bin/env bash
# Both browsers need a screen for WebGL, so they get a virtual one. Arguments go to Vitest.
set -euo pipefail
cd "$(dirname "$0")/../.."

for program in firefox-esr WebKitWebDriver xvfb-run xauth dbus-launch; do
  if ! command -v "$program" >/dev/null; then
    echo "$program is missing. On Debian: sudo apt-get install $(cat e2e/engines/packages.txt)" >&2
    exit 1
  fi
done

vite build --logLevel warn
# On a Wayland desktop they would open real windows, and a game pauses when its window loses the focus.
unset WAYLAND_DISPLAY
export GDK_BACKEND=x11
exec xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' \
  vitest run --config e2e/engines/vitest.config.ts "$@"
