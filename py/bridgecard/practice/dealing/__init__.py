"""Sets of deals that a teacher asks for, in bridge words (`order`) or by a Dealer script (`script`)."""
