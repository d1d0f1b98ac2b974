## Words on buttons everywhere

common-back = Back
common-cancel = Cancel
common-close = Close
common-delete = Delete
common-done = Done
common-hint = Hint
common-next = Next
common-open = Open
common-save = Save
common-undo = Undo
# A share of a hundred.
common-percent = { $number }%
