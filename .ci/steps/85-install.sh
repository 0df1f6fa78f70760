# shellcheck shell=bash
# Each way of installing migung works from outside the checkout.
make test-install
