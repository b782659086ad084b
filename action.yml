name: Operator Conventions
description: Fails a pull request whose manifests would break an install or an upgrade.
inputs:
  paths:
    description: The files and folders to check, separated by spaces or line breaks.
    default: .
  since:
    description: The commit to compare with. By default, the base of the pull request or the commit before the push. With `none`, nothing is compared.
    default: ""
  render:
    description: Build charts and kustomizations, with the helm and kustomize on the PATH.
    default: "false"
  new-only:
    description: Report only what the change introduced.
    default: "true"
  fail-on:
    description: Fail from this severity up. One of error, warning and note.
    default: warning
  code-scanning:
    description: Also upload the findings to code scanning. The job needs `security-events` set to `write`.
    default: "false"
  flags:
    description: More flags for `operator-conventions check`, separated by spaces or line breaks.
    default: ""
runs:
  using: composite
  steps:
    - name: Install the build tools
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
    - name: Build the command
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npx --no -- tsx scripts/build-package.ts
    - name: Check
      id: check
      shell: bash
      # Inputs reach the script as variables, so that none is ever read as shell.
      env:
        PATHS: ${{ inputs.paths }}
        SINCE: ${{ inputs.since }}
        BEFORE: ${{ github.event.merge_group.base_sha || github.event.before }}
        RENDER: ${{ inputs.render }}
        NEW_ONLY: ${{ inputs.new-only }}
        FAIL_ON: ${{ inputs.fail-on }}
        FLAGS: ${{ inputs.flags }}
      run: |
        has() { git cat-file -e "$1^{commit}" 2>/dev/null; }
        SINCE="${SINCE//[[:space:]]/}"
        if [ "$SINCE" = none ]; then
          SINCE=
        elif [ -z "$SINCE" ] && [ "$GITHUB_EVENT_NAME" = pull_request ]; then
          # GitHub checks out a merge commit, whose first parent is the base.
          SINCE="$GITHUB_SHA^1"
          has "$SINCE" || git fetch --quiet --no-tags --depth=2 origin "$GITHUB_SHA"
        elif [ -z "$SINCE" ] && [ -n "${BEFORE//0/}" ]; then
          SINCE="$BEFORE"
          has "$SINCE" || git fetch --quiet --no-tags --depth=1 origin "$SINCE"
        elif [ -z "$SINCE" ]; then
          no_base="This event has no base commit, so nothing was compared and no upgrade was checked. Set the input 'since' to a commit, or to 'none' if that is what you want."
          echo "::warning title=input/not-compared::$no_base"
          printf '> [!WARNING]\n> %s\n\n' "$no_base" >>"$GITHUB_STEP_SUMMARY"
        fi
        sarif="$RUNNER_TEMP/operator-conventions.sarif"
        # With no delimiter, read takes every line, and then reports the end of its input.
        read -rd '' -a words <<<"$PATHS $FLAGS" || true
        words+=(--format github --sarif-file "$sarif" --fail-on "$FAIL_ON")
        if [ "$RENDER" = true ]; then words+=(--render); fi
        if [ -n "$SINCE" ]; then words+=(--since "$SINCE"); fi
        if [ -n "$SINCE" ] && [ "$NEW_ONLY" = true ]; then words+=(--new-only); fi
        status=0
        node "$GITHUB_ACTION_PATH/lib/cli/main.js" check "${words[@]}" || status=$?
        if [ "$status" -le 1 ]; then echo "sarif=$sarif" >>"$GITHUB_OUTPUT"; fi
        exit "$status"
    - name: Upload to code scanning
      # Findings fail the step above, and that is when there is something to upload.
      if: ${{ !cancelled() && inputs.code-scanning == 'true' && steps.check.outputs.sarif != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.check.outputs.sarif }}
        category: operator-conventions
