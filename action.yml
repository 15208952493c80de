name: mcp-assay
description: Check an MCP server against every revision of the specification that it speaks
branding: {icon: check-circle, color: green}

inputs:
  command:
    description: Starts the server, as a bash command. With neither this nor `url`, mcp-assay.yaml names the server
  url:
    description: The server's MCP endpoint
  headers:
    description: "HTTP headers, one `Name: value` to a line"
  config:
    description: A configuration file other than mcp-assay.yaml
  target:
    description: Only these targets of the configuration, separated by commas
  revision:
    description: Only these revisions, separated by commas
  baseline:
    description: The file of known failures
  call-tools:
    description: The real tools that may run, as names, `read-only` or `all`
  strict:
    description: "`true` to fail on warnings too"
  working-directory:
    description: Where to run
    default: .
  binary:
    description: An installed mcp-assay. Without one it is built from the action's source, which takes minutes

outputs:
  verdict:
    description: "`pass`, `fail` or `incomplete`"
    value: ${{ steps.check.outputs.verdict }}
  exit-code:
    description: That of `mcp-assay check`
    value: ${{ steps.check.outputs.exit-code }}
  reports:
    description: A folder with the JSON, HTML, JUnit and Markdown reports
    value: ${{ steps.check.outputs.reports }}

runs:
  using: composite
  steps:
    - if: inputs.binary == ''
      shell: bash
      run: cargo install --locked --path "$GITHUB_ACTION_PATH"
    - id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/packaging/action/check"
      # Inputs pass through the environment, so that none is ever part of a script.
      env:
        INPUT_BINARY: ${{ inputs.binary }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_URL: ${{ inputs.url }}
        INPUT_HEADERS: ${{ inputs.headers }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_TARGET: ${{ inputs.target }}
        INPUT_REVISION: ${{ inputs.revision }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CALL_TOOLS: ${{ inputs.call-tools }}
        INPUT_STRICT: ${{ inputs.strict }}
