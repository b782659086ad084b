-- Makes each fault in a buffer, takes the first fix for it, and prints what the diagnostics were.
local function wait(what, condition)
  assert(vim.wait(60000, condition, 20), 'timed out waiting for ' .. what)
end

vim.ui.select = function(items, _, choose)
  choose(items[1], 1)
end

local results = {}
for _, fault in ipairs(vim.json.decode(vim.env.FAULTS)) do
  vim.cmd.edit({ fault.file, bang = true })
  wait('the server', function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)
  vim.api.nvim_buf_set_lines(0, 0, -1, false, vim.split(vim.trim(fault.text), '\n'))
  wait('a finding in ' .. fault.file, function() return #vim.diagnostic.get(0) > 0 end)
  local diagnostic = vim.diagnostic.get(0)[1]
  vim.api.nvim_win_set_cursor(0, { diagnostic.lnum + 1, diagnostic.col })
  local line = vim.api.nvim_get_current_line()
  vim.lsp.buf.code_action()
  wait('the fix in ' .. fault.file, function() return #vim.diagnostic.get(0) == 0 end)
  local fixed = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false), '\n') .. '\n'
  table.insert(results, { rule = diagnostic.code, line = vim.trim(line), fixed = fixed })
end
io.stdout:write(vim.json.encode(results))
