"""The month-end workbook."""
