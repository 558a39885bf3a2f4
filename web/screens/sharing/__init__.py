"""Links, QR codes, pictures and printing."""
