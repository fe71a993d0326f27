"""What is said about a result: profiles, traits, rules, notes, and sheets made of them."""
