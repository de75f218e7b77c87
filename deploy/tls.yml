# Serves https://$TOOLBUS_DOMAIN in place of the loopback port.
services:
  proxy:
    environment:
      TOOLBUS_DOMAIN: ${TOOLBUS_DOMAIN:?Set it to the name that clients will use.}
    ports: !override ['${TOOLBUS_PUBLISH:-443}:7443']
    volumes:
      - ${TOOLBUS_TLS_PEM:?Set it to a file with the certificate chain and its key.}:/run/tls.pem:ro
  transport:
    environment:
      TOOLBUS_ALLOWED_HOSTS: ${TOOLBUS_DOMAIN}
      TOOLBUS_PUBLIC_URL: ${TOOLBUS_PUBLIC_URL:-https://${TOOLBUS_DOMAIN}}
