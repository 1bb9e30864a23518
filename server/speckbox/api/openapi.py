"""`python -m speckbox.api.openapi` prints the OpenAPI description. No board is touched."""

import json

from speckbox.api.app import create_app

if __name__ == "__main__":
    print(json.dumps(create_app().openapi(), indent=2))
