"""Speed measurements. Run them with: python3 packaging/start.py bench"""
