#!/usr/bin/env bash
set -euo pipefail

awk '/ERROR/ { sub(/.*ERROR[: ]*/, ""); print }' "$1" | sort | uniq -c | sort -rn
