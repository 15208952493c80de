# Settings for `mcp-assay check`. Flags override them; `mcp-assay schema config` prints a JSON Schema for editors.

targets:
  server:
    command: SERVER
    # url: http://127.0.0.1:3000/mcp      # with a command too, that is started first
    # env: {API_KEY: "${API_KEY}"}        # secrets come from the environment
    # headers: {Authorization: "Bearer ${TOKEN}"}

# To accept today's failures and still catch new ones, name a file and run `mcp-assay check --write-baseline`.
# baseline: mcp-assay-baseline.yaml

# No tool of yours runs unless it is named here.
# call_tools: [search]

# Your own scenarios; the tools that they name will run.
# scenarios: tests/mcp

# reports:
#   html: conformance/report.html
#   junit: conformance/junit.xml
