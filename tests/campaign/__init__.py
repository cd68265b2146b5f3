"""Kills and full disks. Run them with: python3 packaging/start.py faults"""
