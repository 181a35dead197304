<?xml version="1.0" encoding="utf-8"?>
<!-- For Android 11; extraction.xml says the same to later versions. -->
<full-backup-content>
    <exclude domain="file" path="gpu.save" />
    <exclude domain="file" path="gpu.previous" />
</full-backup-content>
