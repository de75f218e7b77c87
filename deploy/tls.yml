# Serves https://$TOOLBUS_DOMAIN in place of the loopback port. Caddy gets and renews the certificate.
services:
  proxy:
    environment:
      TOOLBUS_DOMAIN: ${TOOLBUS_DOMAIN:?Set it to the name that clients will use.}
    ports: !override ['80:80', '443:443']
  transport:
    environment:
      TOOLBUS_ALLOWED_HOSTS: ${TOOLBUS_DOMAIN}
