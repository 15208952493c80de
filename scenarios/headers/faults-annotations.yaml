- name: annotation-with-space
  about: Names a mirrored header with a space in it.
  trips: [headers.annotation-token]
  server:
    tools:
      - name: locate
        description: Finds a place
        inputSchema: {type: object, properties: {zone: {type: string, x-mcp-header: Time Zone}}}

- name: annotation-empty-and-nested
  about: Gives a nested property an empty x-mcp-header.
  trips: [headers.annotation-token]
  server:
    tools:
      - name: locate
        description: Finds a place
        inputSchema:
          type: object
          properties: {place: {type: object, properties: {zone: {type: string, x-mcp-header: ""}}}}

- name: annotation-repeated
  about: Mirrors two parameters in headers whose names differ only in letter case.
  trips: [headers.annotation-unique]
  server:
    tools:
      - name: locate
        description: Finds a place
        inputSchema:
          type: object
          properties:
            zone: {type: string, x-mcp-header: Zone}
            place: {type: object, properties: {zone: {type: string, x-mcp-header: ZONE}}}

- name: annotation-on-number
  about: Mirrors a parameter of the type number.
  trips: [headers.annotation-primitive]
  server:
    tools:
      - name: locate
        description: Finds a place
        inputSchema: {type: object, properties: {latitude: {type: [number, "null"], x-mcp-header: Latitude}}}

- name: annotation-under-items
  about: Mirrors a property of the items of an array.
  trips: [headers.annotation-reachable]
  server:
    tools:
      - name: locate
        description: Finds a place
        inputSchema:
          type: object
          properties:
            places: {type: array, items: {type: object, properties: {zone: {type: string, x-mcp-header: Zone}}}}

- name: annotation-in-defs
  about: Mirrors a property that only a reference leads to.
  trips: [headers.annotation-reachable]
  server:
    tools:
      - name: locate
        description: Finds a place
        inputSchema:
          type: object
          $defs: {zone: {type: string, x-mcp-header: Zone}}
          properties: {zone: {$ref: "#/$defs/zone"}}

- name: odd-annotations
  about: Has nullable and untyped mirrored parameters, odd header names, and x-mcp-header as a property name and as data.
  server:
    tools:
      - name: locate
        description: Finds a place
        inputSchema:
          type: object
          properties:
            region: {type: [string, "null"], x-mcp-header: Region}
            zone: {anyOf: [type: string, type: "null"], x-mcp-header: "z!#%&'*+-.^_`|~9"}
            x-mcp-header: {type: string}
            options: {type: object, default: {x-mcp-header: not a token}, examples: [x-mcp-header: ""]}
