#!/bin/sh
# Makes the password between the services and NATS once, and writes each side's file.
set -eu
umask 077

credentials=/var/lib/toolbus/nats-credentials
if [ ! -s "$credentials" ]; then
  node -p '"toolbus:" + crypto.randomBytes(32).toString("hex")' >"$credentials.new"
  mv "$credentials.new" "$credentials"
fi

IFS=: read -r user password <"$credentials"
printf 'authorization { user: "%s", password: "%s" }\n' "$user" "$password" >/var/lib/nats/authorization.conf
